"""SimpleJWT's login and refresh, and the three views that a Django site adds for the shell."""

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.urls import path
from rest_framework import generics, serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response
from rest_framework_simplejwt.authentication import JWTAuthentication
from rest_framework_simplejwt.token_blacklist.models import BlacklistedToken
from rest_framework_simplejwt.views import TokenObtainPairView, TokenRefreshView


class Registration(serializers.ModelSerializer):
    firstName = serializers.CharField(source="first_name")
    lastName = serializers.CharField(source="last_name")
    password = serializers.CharField(write_only=True, validators=[validate_password])

    class Meta:
        model = User
        fields = ["firstName", "lastName", "email", "username", "password"]

    def create(self, validated_data):
        return User.objects.create_user(**validated_data)


@api_view(["POST"])
def customer(request):
    jwt = JWTAuthentication()
    user = jwt.get_user(jwt.get_validated_token(request.data.get("token", "")))
    return Response({"customerId": user.pk, "email": user.email, "firstName": user.first_name})


@api_view(["GET"])
@permission_classes([IsAuthenticated])
def logout(request):
    for token in request.user.outstandingtoken_set.all():
        BlacklistedToken.objects.get_or_create(token=token)
    return Response(status=204)


urlpatterns = [
    path("api/token/", TokenObtainPairView.as_view()),
    path("api/token/refresh/", TokenRefreshView.as_view()),
    path("api/v2/client/token/", customer),
    path("api/account/register/", generics.CreateAPIView.as_view(serializer_class=Registration)),
    path("api/auth/logout/", logout),
]
